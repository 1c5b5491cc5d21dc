package avt.report.kit.graph;

import static org.assertj.core.api.Assertions.assertThat;

import avt.report.kit.graph.Укладка.Размер;
import avt.report.kit.graph.Укладка.Связь;
import avt.report.kit.graph.Укладка.Точка;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class УкладкаТест {
  @Test
  void цепочкаЛожитсяВОднуЛинию() {
    var укладка =
        Укладка.поСлоям(
            List.of(new Размер(100, 20), new Размер(60, 40)),
            List.of(new Связь(0, 1, new Размер(30, 10))));
    // Margins of 12, and 28 between layers: 12 + 100 + 28 + 30 + 28 + 60 + 12.
    assertThat(укладка.размер()).isEqualTo(new Размер(270, 64));
    assertThat(укладка.узлы()).containsExactly(new Точка(62, 32), new Точка(228, 32));
    assertThat(укладка.рёбра().get(0).подпись()).isEqualTo(new Точка(155, 32));
    assertThat(укладка.рёбра().get(0).точки())
        .startsWith(new Точка(112, 32))
        .endsWith(new Точка(198, 32));
  }

  @Test
  void графСЦикламиИЧастямиУкладываетсяБезНаложенийИВсегдаОдинаково() {
    var случай = new Random(4);
    for (int опыт = 0; опыт < 60; опыт++) {
      var узлы = new ArrayList<Размер>();
      var связи = new ArrayList<Связь>();
      for (int и = 0; и < опыт % 12; и++) {
        узлы.add(new Размер(20 + случай.nextInt(200), 20 + случай.nextInt(60)));
      }
      for (int и = случай.nextInt(1 + 2 * узлы.size()); и > 0; и--) {
        связи.add(
            new Связь(
                случай.nextInt(узлы.size()), случай.nextInt(узлы.size()), new Размер(40, 12)));
      }
      var укладка = Укладка.поСлоям(узлы, связи);
      var рамки = new ArrayList<Rectangle2D>();
      for (int и = 0; и < узлы.size(); и++) {
        рамки.add(рамка(укладка.узлы().get(и), узлы.get(и)));
      }
      for (int и = 0; и < связи.size(); и++) {
        var трасса = укладка.рёбра().get(и);
        рамки.add(рамка(трасса.подпись(), связи.get(и).подпись()));
        assertThat(касается(рамки.get(связи.get(и).откуда()), трасса.точки().get(0))).isTrue();
        assertThat(
                касается(
                    рамки.get(связи.get(и).куда()), трасса.точки().get(трасса.точки().size() - 1)))
            .isTrue();
      }
      var лист = new Rectangle2D.Double(0, 0, укладка.размер().ширина(), укладка.размер().высота());
      for (var рамка : рамки) {
        assertThat(лист.contains(рамка)).isTrue();
        assertThat(рамки).as("overlaps in trial %d", опыт).filteredOn(рамка::intersects).hasSize(1);
      }
      assertThat(Укладка.поСлоям(узлы, связи)).as("repeat of trial %d", опыт).isEqualTo(укладка);
    }
  }

  private static boolean касается(Rectangle2D рамка, Точка точка) {
    return рамка.intersects(рамка(точка, new Размер(1, 1)));
  }

  private static Rectangle2D рамка(Точка центр, Размер размер) {
    return new Rectangle2D.Double(
        центр.слева() - размер.ширина() / 2,
        центр.сверху() - размер.высота() / 2,
        размер.ширина(),
        размер.высота());
  }
}
