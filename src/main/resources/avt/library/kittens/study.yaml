# yaml-language-server: $schema=study.schema.json
format: 1
title: {en: How many fields before the first hut?, ru: Сколько полей засеять до первой хижины?}
game: game.yaml
rank: [min time]
goals:
  twenty: {reach: field >= 20}
  forty: {reach: field >= 40}
  farming: {reach: agriculture >= 1}
scenarios:
  as few as will do: [{goals: [farming]}]
  twenty fields: [{goals: [twenty]}, {goals: [farming]}]
  forty fields: [{goals: [forty]}, {goals: [farming]}]
