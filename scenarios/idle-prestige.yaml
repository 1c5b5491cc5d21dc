# One prestige on the way to 55 producers: too early earns few points, too late wastes the run.
format: 1
title: {en: "When to prestige?", ru: "Когда брать престиж?"}
game: idle.yaml

rank: [min time]

goals:
  grow: {repeat: buy}
  reset: {do: prestige}

final: {reach: producers >= 55}
give_up_after: 2h

scenarios:
  never:
    - {goals: [grow]}
  at 1 point:
    - {goals: [grow], until: produced >= threshold}
    - {goals: [reset]}
    - {goals: [grow]}
  at 10 points:
    - {goals: [grow], until: produced >= 10 * threshold}
    - {goals: [reset]}
    - {goals: [grow]}
  at 30 points:
    - {goals: [grow], until: produced >= 30 * threshold}
    - {goals: [reset]}
    - {goals: [grow]}
  at 100 points:
    - {goals: [grow], until: produced >= 100 * threshold}
    - {goals: [reset]}
    - {goals: [grow]}

labels:
  grow: {en: grow, ru: расти}
  reset: {en: prestige, ru: престиж}
