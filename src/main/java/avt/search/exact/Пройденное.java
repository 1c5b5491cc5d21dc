package avt.search.exact;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.rules.Производство;
import avt.world.Заказ;
import avt.world.Мир;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Worlds that have been searched from, kept so that a world no better than one of them is skipped.
 * That also leaves one order of any orders that commute. When full, it forgets the older half.
 */
final class Пройденное {
  private static final int ЧИСЕЛ_В_ПОКОЛЕНИИ = 500_000;
  private static final int В_КОРЗИНЕ = 48;

  /** The doubles only choose what is worth an exact comparison. */
  private static final class Запись {
    final Мир мир;
    final int длина;
    final double время;
    final double[] запасы;
    final double[] скорости;
    final double[] сроки;

    Запись(Тропа тропа, double[] запасы, double[] скорости, double[] сроки) {
      мир = тропа.мир();
      длина = тропа.длина();
      время = мир.время().примерно();
      this.запасы = запасы;
      this.скорости = скорости;
      this.сроки = сроки;
    }
  }

  private final Льготы льготы;
  private final Уклад уклад;
  private final boolean сДлиной;
  private final List<Переменная> вКлюче = new ArrayList<>();
  private final Наклон[] польза;
  private final List<Производство> текучие;
  private final BitSet раньшеНеХуже = new BitSet();
  private Map<List<Object>, List<Запись>> новые = new HashMap<>();
  private Map<List<Object>, List<Запись>> старые = new HashMap<>();
  private long чисел;

  Пройденное(Льготы льготы, boolean сДлиной) {
    this.льготы = льготы;
    this.сДлиной = сДлиной;
    уклад = льготы.уклад;
    польза = new Наклон[уклад.величин()];
    for (int и = 0; и < польза.length; и++) {
      польза[и] = льготы.польза.от(и);
      if (польза[и] != Наклон.НЕТ && !уклад.производится.get(и)) {
        вКлюче.add(уклад.переменная(и));
      }
    }
    for (Действие действие : уклад.запрос.игра().действия()) {
      раньшеНеХуже.set(действие.номер(), льготы.польза.раньшеНеХуже(действие));
      if (льготы.польза.от(действие.счёт()) != Наклон.НЕТ) {
        вКлюче.add(действие.счёт());
      }
    }
    текучие =
        уклад.запрос.игра().производства().stream()
            .filter(поток -> польза[поток.величина()] != Наклон.НЕТ)
            .toList();
  }

  /** Whether a known world is at least as good; if none is, this one becomes known. */
  boolean побита(Тропа тропа) {
    Мир мир = тропа.мир();
    var ключ = new ArrayList<Object>(вКлюче.size() + 4);
    вКлюче.forEach(переменная -> ключ.add(мир.значение(переменная)));
    мир.заказы().forEach(заказ -> ключ.add(заказ.действие().номер()));
    тропа.вехи().forEach(веха -> ключ.add(-1 - уклад.запрос.вехи().indexOf(веха)));
    Запись запись = запись(тропа);
    for (var поколение : List.of(новые, старые)) {
      for (Запись прежняя : поколение.getOrDefault(ключ, List.of())) {
        if (похоже(прежняя, запись) && неХуже(прежняя.мир, мир)) {
          return true;
        }
      }
    }
    if (чисел > ЧИСЕЛ_В_ПОКОЛЕНИИ) {
      старые = новые;
      новые = new HashMap<>();
      чисел = 0;
    }
    var корзина = новые.computeIfAbsent(ключ, новый -> new ArrayList<>(2));
    int было = корзина.size();
    корзина.removeIf(прежняя -> похоже(запись, прежняя));
    if (корзина.size() == В_КОРЗИНЕ) {
      корзина.remove(0);
    }
    корзина.add(запись);
    чисел +=
        (корзина.size() - было)
            * (16L + польза.length + мир.игра().действия().size() + мир.время().длина() / 32);
    return false;
  }

  private Запись запись(Тропа тропа) {
    Мир мир = тропа.мир();
    var запасы = new double[текучие.size()];
    var скорости = new double[текучие.size()];
    for (int и = 0; и < запасы.length; и++) {
      int величина = текучие.get(и).величина();
      запасы[и] = мир.величина(величина).примерно() + мир.остаток(величина).примерно();
      скорости[и] = льготы.безОшибок ? текучие.get(и).скорость().значение(мир).примерно() : 0;
    }
    var сроки = new double[мир.заказы().size()];
    Arrays.setAll(сроки, и -> мир.заказы().get(и).срок().примерно());
    return new Запись(тропа, запасы, скорости, сроки);
  }

  private boolean похоже(Запись одна, Запись другая) {
    double прошло = другая.время - одна.время;
    if (прошло < 0
        || (прошло > 0 && (уклад.такт == null || !льготы.безОшибок))
        || (сДлиной
            && одна.длина + (одна.мир.время().equals(другая.мир.время()) ? 0 : 1) > другая.длина)) {
      return false;
    }
    for (int и = 0; и < одна.сроки.length; и++) {
      if (одна.сроки[и] > другая.сроки[и]) {
        return false;
      }
    }
    for (int и = 0; и < одна.запасы.length; и++) {
      double перевес = одна.запасы[и] + одна.скорости[и] * прошло - другая.запасы[и];
      Наклон наклон = польза[текучие.get(и).величина()];
      if (Math.abs(перевес) > 1e-12 * (1 + другая.запасы[и])
          && (перевес < 0 ? наклон.вверх() : наклон.вниз())) {
        return false;
      }
    }
    return true;
  }

  /** Whether the first world, once it has waited until the time of the second, is no worse. */
  private boolean неХуже(Мир прежний, Мир мир) {
    Мир ровесник = прежний;
    if (!прежний.время().equals(мир.время())) {
      if (уклад.такт == null || !льготы.безОшибок || прежний.время().больше(мир.время())) {
        return false;
      }
      ровесник =
          прежний
              .после(new Шаг.Подождать(мир.время().минус(прежний.время()).разделить(уклад.такт)))
              .orElseThrow();
    }
    Дробь[] фора = Мир.нули(польза.length);
    if (!уклад.запрос.расписание().открыто(ровесник)
        || !заказыНеХуже(ровесник.заказы(), мир.заказы(), фора)) {
      return false;
    }
    for (int и = 0; и < польза.length; и++) {
      if (польза[и] == Наклон.НЕТ) {
        continue;
      }
      int остатки = ровесник.остаток(и).compareTo(мир.остаток(и));
      int запасы = ровесник.величина(и).compareTo(мир.величина(и).плюс(фора[и]));
      int перевес = запасы == 0 ? остатки : запасы;
      if ((остатки != 0 && уклад.остатокОтдельно(и))
          || (перевес < 0 && польза[и].вверх())
          || (перевес > 0 && польза[и].вниз())) {
        return false;
      }
    }
    return true;
  }

  /**
   * Pairs the orders under way; those that the first world has already received go to a head start.
   */
  private boolean заказыНеХуже(List<Заказ> одни, List<Заказ> другие, Дробь[] фора) {
    int пришло = другие.size() - одни.size();
    for (int и = 0; и < другие.size(); и++) {
      Заказ другой = другие.get(и);
      int срок = и < пришло ? -1 : одни.get(и - пришло).срок().compareTo(другой.срок());
      if (срок > 0 || (срок < 0 && !раньшеНеХуже.get(другой.действие().номер()))) {
        return false;
      }
      if (и < пришло) {
        for (var часть : List.of(другой.даёт(), другой.занято())) {
          часть.forEach((величина, сколько) -> фора[величина] = фора[величина].плюс(сколько));
        }
      } else if (!одни.get(и - пришло).даёт().equals(другой.даёт())
          || !одни.get(и - пришло).занято().equals(другой.занято())) {
        return false;
      }
    }
    return true;
  }
}
