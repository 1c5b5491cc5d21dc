package avt.world;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.rules.Действительность;

/** A world that can be read, whether it is finished or still being made. */
public interface Обзор extends Окружение {
  Действительность игра();

  /** In periods. */
  Дробь время();

  Дробь величина(int номер);

  /** A mechanic's slice. */
  <Д> Д доля(Механика<Д> механика);
}
