title: {en: Are cafes worth it?, ru: Стоит ли строить кафе?}
game: resort.yaml
rank: [min time]

goals:
  by_stalls: {reach: hotel >= 2, using: [stall]}
  by_cafes: {reach: hotel >= 2, using: [stall, cafe]}

hypotheses:
  cafes: {en: Cafes bring the hotels sooner, ru: С кафе отели будут раньше}

stages:
  - {when: cafes, goals: [by_cafes]}
  - {when: not cafes, goals: [by_stalls]}
