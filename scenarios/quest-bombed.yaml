# The fuel quest, when bombs kill people and destroy buildings. The figures are illustrative.
format: 1
title:
  en: Does the fuel quest still pay under bombing?
  ru: Окупается ли квест на топливо под бомбами?
game: bombing-buildings.yaml

rank: [max population, min actions]

goals:
  houses: {repeat: build_house}
  first_plant: {reach: fuel_plants >= 1}
  second_plant: {reach: fuel_plants >= 2}
  fuel: {reach: fuel >= 160}
  bonus: {do: claim_bonus}

default: [houses]

final:
  empty: [steel, goods, energy, labour]
  after: build_house
  reset_by: claim_bonus

give_up_after: 40

checks:
  - steel + goods + energy + labour == 0
  - steel >= 4
  - goods >= 12
  - energy >= 19
  - steel > 100
  - population > 550
  - fuel_plants >= 2

hypotheses:
  quest:
    en: Doing the quest beats skipping it
    ru: Квест лучше выполнять, чем не выполнять
  early:
    en: Doing the quest first beats building houses first
    ru: Выполнять квест раньше выгоднее, чем позже
  two_plants:
    en: Two fuel plants beat one
    ru: Два завода топлива лучше, чем один

stages:
  - {when: quest and not early and two_plants, goals: [houses, first_plant, second_plant], until: steel < 4}
  - {when: quest and not early and not two_plants, goals: [houses, first_plant], until: steel < 4}
  - {when: quest and two_plants, goals: [first_plant, second_plant, houses]}
  - {when: quest and not two_plants, goals: [first_plant, houses]}
  - {when: quest and two_plants, goals: [second_plant, houses]}
  - {when: quest, goals: [fuel, houses]}
  - {when: quest, goals: [bonus]}
  - {goals: [houses]}

labels:
  houses: {en: houses, ru: домики}
  first_plant: {en: first_plant, ru: первый завод}
  second_plant: {en: second_plant, ru: второй завод}
  bonus: {en: bonus, ru: бонус}
