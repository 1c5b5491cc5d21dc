# yaml-language-server: $schema=study.schema.json
format: 1
title: {en: Spread out or save for the next business?, ru: Вкладывать во всё или копить на следующее дело?}
game: game.yaml
rank: [min time]
goals:
  start: {reach: lemon >= 25 and news >= 1}
  doublings: {reach: news >= 25 and wash >= 25 and pizza >= 25}
  team: {reach: hockey >= 1, using: [wash, pizza, donut, shrimp]}
hypotheses:
  spread: {en: Taking the cheap businesses to 25 pays, ru: Довести дешёвые дела до 25 выгодно}
stages:
  - {goals: [start]}
  - {when: spread, goals: [doublings]}
  - {goals: [team]}
