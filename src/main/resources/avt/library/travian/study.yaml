# yaml-language-server: $schema=study.schema.json
format: 1
title: {en: Which fields go first?, ru: Какие поля развивать первыми?}
game: game.yaml
rank: [min time]
goals:
  even: {reach: woodcutter_2 >= 4 and clay_pit_2 >= 4 and iron_mine_2 >= 4 and cropland_2 >= 6}
  wood_and_clay: {reach: woodcutter_2 >= 4 and clay_pit_2 >= 4}
  iron_and_crop: {reach: iron_mine_2 >= 4 and cropland_2 >= 6}
  all: {reach: woodcutter_3 >= 4 and clay_pit_3 >= 4 and iron_mine_3 >= 4 and cropland_3 >= 6}
scenarios:
  evenly: [{goals: [even]}, {goals: [all]}]
  wood and clay first: [{goals: [wood_and_clay]}, {goals: [all]}]
  iron and crop first: [{goals: [iron_and_crop]}, {goals: [all]}]
