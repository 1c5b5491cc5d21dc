# A small question about universe.yaml, whose figures are illustrative. Metals come from stars that
# explode, and a faster burn shortens their lives.
format: 1
title:
  en: What brings the most metals in ten million years?
  ru: Что даст больше всего металлов за десять миллионов лет?
game: universe.yaml

rank: [max metals, min actions]

goals:
  fast_burn: {reach: burn >= 19}
  new_stars: {repeat: make_hypergiant, until: count(make_hypergiant) >= 5e23}
  idle: {reach: burn >= 1}  # Already met, so the last stage only waits.

final: {at: 20}

hypotheses:
  burn_faster: {en: Raising burn pays, ru: Ускорить горение выгодно}
  make_stars: {en: Making hypergiants pays, ru: Создавать гипергиганты выгодно}

stages:
  - {when: burn_faster, goals: [fast_burn]}
  - {when: make_stars, goals: [new_stars]}
  - {goals: [idle]}

labels:
  fast_burn: {en: fastest burn, ru: самое быстрое горение}
  new_stars: {en: new hypergiants, ru: новые гипергиганты}
  idle: {en: watch, ru: наблюдать}
