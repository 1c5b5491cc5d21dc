package avt.study;

import avt.message.Место;
import avt.rules.Надпись;

/** A strategic hypothesis, with the analyst's wording of it. */
public record Гипотеза(String имя, Надпись текст, Место место) {}
