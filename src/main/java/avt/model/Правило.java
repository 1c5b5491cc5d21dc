package avt.model;

import avt.formula.Переменная;
import avt.rules.Действие;
import java.util.Optional;
import java.util.Set;

/**
 * One of a mechanic's rules, with all that it sets off, as far as a planner needs to know it.
 *
 * @param номер the mechanic's own number for it
 * @param действие the action whose order applies it, if it does not apply by itself
 * @param меняет every variable that it may change in any way
 * @param повышает those that a planner may count on it to raise
 * @param обмен estimates of what it gives and assigns; with no action, its periodic payouts
 * @param случайно whether chance has a part in it
 */
public record Правило(
    int номер,
    Optional<Действие> действие,
    Set<Переменная> читает,
    Set<Переменная> меняет,
    Set<Переменная> повышает,
    Действие.Обмен обмен,
    boolean случайно) {}
