format: 1
title: What should the bakery build?
game: bakery.yaml

rank: [min time, min actions]

goals:
  second_oven: {reach: ovens >= 2}
  second_mill: {reach: mills >= 2}
  savings: {reach: coins >= 300}

final: {reach: coins >= 300}

hypotheses:
  oven: A second oven pays for itself
  mill: A second mill pays for itself

stages:
  - {when: oven, goals: [second_oven, savings]}
  - {when: mill, goals: [second_mill, savings]}
  - {goals: [savings]}
