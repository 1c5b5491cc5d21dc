package avt.tactics.graph;

import avt.message.Сообщение;
import avt.tactics.ranking.Ранжир;
import avt.world.План;
import java.util.List;
import java.util.Map;

/**
 * A plan that reached its final, scored at the common moment.
 *
 * @param путь its edges in the graph, from the stage's start to its own tactical final
 * @param план the same, with neighbouring steps merged
 * @param продолжение its edges from there to the common moment
 * @param равные the edges of the plans that end at the same vertex in no fewer steps
 * @param ответы the code of its answer to each fork
 * @param обрезан whether the horizon came before the stage's end
 */
public record Соперник(
    List<Сообщение> способ,
    Map<String, Integer> ответы,
    План путь,
    План план,
    План продолжение,
    List<План> равные,
    Ранжир.Оценка оценка,
    boolean обрезан) {}
