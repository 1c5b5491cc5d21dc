package avt.tactics.ranking;

import avt.message.Сообщение;

/** The verdict on a tactical hypothesis. */
public record Вывод(Сообщение гипотеза, Приговор приговор) {}
