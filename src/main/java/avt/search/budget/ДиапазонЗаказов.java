package avt.search.budget;

/** A range of whole numbers of units for each action. Its arrays belong to whoever made it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ДиапазонЗаказов(int[] низ, int[] верх) {
  /** As an upper end: this many units, or any number more. */
  static final int МНОГО = 4096;

  ДиапазонЗаказов копия() {
    return new ДиапазонЗаказов(низ.clone(), верх.clone());
  }

  static ДиапазонЗаказов точка(int[] единиц) {
    return new ДиапазонЗаказов(единиц, единиц);
  }

  /** The upper end as a number. */
  double наибольшее(int действие) {
    return верх[действие] < МНОГО ? верх[действие] : Double.POSITIVE_INFINITY;
  }
}
