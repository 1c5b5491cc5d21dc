package avt.model;

/** When even production and periodic payouts together bring a stock to a level. */
final class СрокВыплат {
  private СрокВыплат() {}

  /** Bisects the ticks, between what the average rate gives with the payouts early and late. */
  static double тактов(БыстрыйМир мир, int величина, double уровень) {
    double средний = мир.заТакт(величина);
    double нехватка = уровень - мир.ячейки()[величина] - мир.остаток(величина);
    double разброс = 0;
    for (var доля : мир.доли) {
      разброс += доля.разброс(величина);
    }
    double низ = Math.max(0, Math.floor((нехватка - разброс) / средний) - 1);
    double верх = Math.ceil((нехватка + разброс) / средний) + 1;
    while (верх < 1e18 && придёт(мир, величина, верх) < нехватка) {
      низ = верх;
      верх *= 2;
    }
    while (верх - низ > 1 + верх * 1e-15) {
      double середина = Math.floor((низ + верх) / 2);
      if (придёт(мир, величина, середина) < нехватка) {
        низ = середина;
      } else {
        верх = середина;
      }
    }
    return верх;
  }

  private static double придёт(БыстрыйМир мир, int величина, double тактов) {
    double всего = мир.производится(величина) * тактов;
    for (var доля : мир.доли) {
      всего += доля.выплатит(величина, мир.через(тактов));
    }
    return всего;
  }
}
