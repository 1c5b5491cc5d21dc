format: 1
title:
  en: What should the bakery build?
  ru: Что строить пекарне?
game: bakery.yaml

rank: [min time, min actions]

goals:
  second_oven: {reach: ovens >= 2}
  second_mill: {reach: mills >= 2}
  savings: {reach: coins >= 300}

final: {reach: coins >= 300}

hypotheses:
  oven: {en: A second oven pays for itself, ru: Вторая печь окупается}
  mill: {en: A second mill pays for itself, ru: Вторая мельница окупается}

stages:
  - {when: oven, goals: [second_oven, savings]}
  - {when: mill, goals: [second_mill, savings]}
  - {goals: [savings]}
