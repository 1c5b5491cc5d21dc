# yaml-language-server: $schema=study.schema.json
format: 1
title: {en: How many mines before the first cargo ship?, ru: Сколько рудников строить до первого транспорта?}
game: game.yaml
rank: [min time]
goals:
  few: {reach: metal_mine >= 5 and crystal_mine >= 3 and deut_synthesizer >= 2 and solar_plant >= 6}
  some: {reach: metal_mine >= 8 and crystal_mine >= 7 and deut_synthesizer >= 5 and solar_plant >= 10}
  many: {reach: metal_mine >= 12 and crystal_mine >= 10 and deut_synthesizer >= 7 and solar_plant >= 13}
  ship: {reach: cargo >= 1}
scenarios:
  rush: [{goals: [few]}, {goals: [ship]}]
  balanced: [{goals: [some]}, {goals: [ship]}]
  miner: [{goals: [many]}, {goals: [ship]}]
