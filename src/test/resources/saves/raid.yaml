# Illustrative. The saves beside this file were made under these rules: do not change them.
format: 1
title: {en: Raids, ru: Набеги}
labels:
  raid: {en: Raid, ru: Набег}
  pay: {en: Pay off, ru: Откупиться}
  gold: {en: Gold, ru: Золото}
clock: {period: 1h, ticks_per_period: 2}
start: {gold: 0, mines: 1, ruins: 0, finds: 0, crew: 1}
modifier_types: {output: multiply}
modifiers:
  fear: {output: -0.5}
  tools: {output: 1}
production:
  gold: {rate: 8 * mines * output}
actions:
  dig: {cost: {gold: 10 * 1.5 ^ (mines - 1)}, gain: {mines: 1}}
  forge: {cost: {gold: 8}, uses: {crew: 1}, delay: 5, add: [tools]}
events:
  raid:
    every: 4
    add: {fear: 3}
    deadline: 2
    default: suffer
    options:
      pay: {cost: {gold: 30}}
      suffer: {gain: {ruins: 1}}
  find: {mean_time: 3, gain: {finds: 'random(1, 6)'}}
