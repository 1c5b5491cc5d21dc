package avt.search.improve;

import avt.model.Оператор;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Оценщик;
import avt.search.orders.Пункт;
import avt.search.orders.СписокЗаказов;
import java.util.SplittableRandom;

/** A copy of the held list that is being changed, with the stretch in which it differs. */
final class Правка {
  private static final int ДЛИННЫЙ = 300;

  final ЗадачаПоиска задача;
  final Оценщик оценщик;
  final SplittableRandom случай;
  final СписокЗаказов список = new СписокЗаказов();
  private final СписокЗаказов буфер = new СписокЗаказов();
  int от;
  int до;

  /** Whether the entries have only changed places. */
  boolean перестановка;

  /** Later changes of one try fall near the first. */
  private int очаг;

  Правка(Оценщик оценщик, SplittableRandom случай) {
    this.оценщик = оценщик;
    this.случай = случай;
    задача = оценщик.задача;
  }

  void начать() {
    список.стать(оценщик.список, оценщик.список.длина());
    от = Integer.MAX_VALUE;
    до = 0;
    очаг = -1;
    перестановка = true;
  }

  int длина() {
    return список.длина();
  }

  Пункт пункт(int место) {
    return список.пункт(место);
  }

  boolean шанс(int из) {
    return случай.nextInt(из) == 0;
  }

  /** A whole number from 1 to a limit, in which every order of magnitude is as likely. */
  int размах(int предел) {
    int бит = случай.nextInt(Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, предел)));
    return Math.min(Math.max(1, предел), (1 << бит) + случай.nextInt(1 << бит));
  }

  /** A position below a limit. */
  int место(int предел) {
    if (очаг >= 0 && !шанс(3)) {
      return рядом(очаг, 8, предел);
    }
    if (шанс(6)) {
      очаг = предел - размах(предел);
    } else {
      очаг =
          предел > ДЛИННЫЙ && !шанс(3) ? Math.min(поВремени(), предел - 1) : случай.nextInt(предел);
    }
    return очаг;
  }

  /** The position of a random moment. In a long list a few dear orders take most of the time. */
  private int поВремени() {
    int до = оценщик.список.длина();
    double конец = оценщик.снимок(до).мир.время();
    double момент = задача.начало + случай.nextDouble() * (конец - задача.начало);
    int от = 0;
    while (до - от > 1) {
      int середина = (от + до) / 2;
      if (оценщик.снимок(середина).мир.время() < момент) {
        от = середина;
      } else {
        до = середина;
      }
    }
    return Math.max(0, от - случай.nextInt(4));
  }

  int рядом(int место, int неДальше, int предел) {
    int сдвиг = шанс(2) ? размах(неДальше) : -размах(неДальше);
    return Math.max(0, Math.min(предел - 1, место + сдвиг));
  }

  /** Any useful action, or one that the list orders near a position. */
  Оператор оператор(int место) {
    if (длина() > 0 && шанс(2)) {
      Пункт сосед = пункт(рядом(место, длина(), длина()));
      if (сосед.заказ()) {
        return задача.оператор(сосед.номер());
      }
    }
    return задача.полезные.get(случай.nextInt(задача.полезные.size()));
  }

  int вариант() {
    return размах(1 << 12);
  }

  /** The position after the run of one action that an entry is in. */
  int конецСерии(int место) {
    int конец = место + 1;
    while (конец < длина() && пункт(конец).заказ(пункт(место).номер())) {
      конец++;
    }
    return конец;
  }

  int началоСерии(int место) {
    int начало = место;
    while (начало > 0 && пункт(начало - 1).заказ(пункт(место).номер())) {
      начало--;
    }
    return начало;
  }

  /** The nearest order of an action in a direction, from a position on; -1 if there is none. */
  int найти(int действие, int откуда, int шаг) {
    for (int и = откуда; и >= 0 && и < длина(); и += шаг) {
      if (пункт(и).заказ(действие)) {
        return и;
      }
    }
    return -1;
  }

  /** Whether anything has changed. Entries that are back in their places do not count. */
  boolean отличается() {
    while (перестановка && от < до && пункт(от).equals(оценщик.список.пункт(от))) {
      от++;
    }
    return !перестановка || от < до;
  }

  void отметить(int начало, int конец, boolean переставлено) {
    от = Math.min(от, начало);
    до = Math.max(до, конец);
    перестановка &= переставлено;
  }

  void вставить(int место, Пункт пункт, int раз) {
    список.вставить(место, пункт, раз);
    отметить(место, место + раз, false);
  }

  void удалить(int начало, int конец) {
    список.удалить(начало, конец);
    отметить(начало, начало, false);
  }

  void заменить(int место, Пункт пункт) {
    список.заменить(место, пункт);
    отметить(место, место + 1, false);
  }

  /** Inserts a copy of a stretch. */
  void повторить(int начало, int конец, int куда) {
    буфер.обрезать(0);
    буфер.вставить(0, список, начало, конец);
    список.вставить(куда, буфер, 0, буфер.длина());
    отметить(куда, куда + буфер.длина(), false);
  }

  /** Moves a stretch so that it starts at a position. */
  void перенести(int начало, int конец, int куда) {
    буфер.обрезать(0);
    буфер.вставить(0, список, начало, конец);
    список.удалить(начало, конец);
    список.вставить(куда, буфер, 0, буфер.длина());
    отметить(Math.min(начало, куда), Math.max(конец, куда + буфер.длина()), true);
  }

  /** Draws so many of an action's next orders, in one direction, up to a position. */
  void собрать(int действие, int место, int шаг, int сколько) {
    буфер.обрезать(0);
    int край = место;
    for (int и = место; и >= 0 && и < длина() && буфер.длина() < сколько; и += шаг) {
      if (пункт(и).заказ(действие)) {
        буфер.добавить(пункт(и));
        край = и;
      } else if (пункт(и).вид() == Пункт.Вид.СБРОС) {
        break;
      }
    }
    int куда = край;
    for (int и = край; и != место - шаг; и -= шаг) {
      if (!пункт(и).заказ(действие)) {
        список.заменить(куда, пункт(и));
        куда -= шаг;
      }
    }
    for (int и = 0; и < буфер.длина(); и++) {
      список.заменить(место + и * шаг, буфер.пункт(и));
    }
    отметить(Math.min(место, край), Math.max(место, край) + 1, true);
  }
}
