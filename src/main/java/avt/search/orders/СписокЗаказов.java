package avt.search.orders;

import java.util.Arrays;
import java.util.List;

/** A list of entries that is edited in place, a block at a time. */
public final class СписокЗаказов {
  private Пункт[] пункты = new Пункт[64];
  private int длина;

  public static СписокЗаказов из(List<Пункт> пункты) {
    var список = new СписокЗаказов();
    пункты.forEach(список::добавить);
    return список;
  }

  public int длина() {
    return длина;
  }

  public Пункт пункт(int место) {
    return пункты[место];
  }

  public List<Пункт> пункты() {
    return List.of(Arrays.copyOf(пункты, длина));
  }

  /** The entries that are anything but a plain order placed as soon as it can be. */
  public int особых(boolean сцепки) {
    int особых = 0;
    for (int и = 0; и < длина; и++) {
      особых += пункты[и].вид() != Пункт.Вид.ПАРТИЯ || (сцепки && пункты[и].вместе()) ? 1 : 0;
    }
    return особых;
  }

  public void заменить(int место, Пункт пункт) {
    пункты[место] = пункт;
  }

  public void добавить(Пункт пункт) {
    расширить(1);
    пункты[длина++] = пункт;
  }

  public void обрезать(int до) {
    длина = до;
  }

  /** Becomes the first so many entries of another list. */
  public void стать(СписокЗаказов другой, int сколько) {
    длина = 0;
    вставить(0, другой, 0, сколько);
  }

  public void вставить(int место, Пункт пункт, int раз) {
    раздвинуть(место, раз);
    Arrays.fill(пункты, место, место + раз, пункт);
  }

  /** Inserts a stretch of another list. */
  public void вставить(int место, СписокЗаказов откуда, int от, int до) {
    раздвинуть(место, до - от);
    System.arraycopy(откуда.пункты, от, пункты, место, до - от);
  }

  public void удалить(int от, int до) {
    System.arraycopy(пункты, до, пункты, от, длина - до);
    длина -= до - от;
  }

  private void раздвинуть(int место, int на) {
    расширить(на);
    System.arraycopy(пункты, место, пункты, место + на, длина - место);
    длина += на;
  }

  private void расширить(int на) {
    if (длина + на > пункты.length) {
      пункты = Arrays.copyOf(пункты, 2 * (длина + на));
    }
  }
}
