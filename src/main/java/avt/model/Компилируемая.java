package avt.model;

import avt.formula.Дробь;
import avt.world.Мир;
import java.util.List;
import java.util.Optional;

/** A mechanic that the fast world can play. The others are played by the exact simulator. */
public interface Компилируемая {
  /** Its rules that may ever apply after a world, up to a time. */
  List<Правило> правила(Мир начало, Optional<Дробь> конец);

  /** Compiles those of them that can affect a question. */
  Сборка скомпилировать(List<Правило> значимые, Мир начало, ПостроительТермов термы);

  /** Compiled rules. Safe to share between threads. */
  interface Сборка {
    List<Терм> термы();

    /** The terms that say how fast it pays. */
    List<Терм> темпы();

    Доля доля(БыстрыйМир мир);
  }

  /** The mechanic's part of one fast world, changed in place. */
  interface Доля {
    void загрузить(Мир откуда);

    void стать(Доля другая);

    /** Takes note that some slots have changed, as bits. */
    void изменить(long ячейки);

    /** Brings its own slots up to date with those. */
    void пересчитать(long ячейки);

    /** The ticks that the stretch lasts. */
    double длина();

    /**
     * Production has run for some periods: settles what fell due by a time before the last tick.
     */
    void продвинуть(double время, double периодов);

    /** Ends a stretch's last tick, once deliveries have arrived; false if the rules break down. */
    boolean завершитьТакт();

    /** Applies its part of one unit of an action; false if the rules break down. */
    boolean заказано(Оператор оператор, double задержка);

    /** What it pays of a quantity in a period, on average. */
    double заПериод(int величина);

    /** What it pays of a quantity by a time. */
    double выплатит(int величина, double время);

    /** The most by which what it pays may be ahead of the average, or behind. */
    double разброс(int величина);

    /** A digest of what it holds that leaves out when things are due. */
    long ключ();
  }
}
