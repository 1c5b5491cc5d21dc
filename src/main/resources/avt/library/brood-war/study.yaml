# yaml-language-server: $schema=study.schema.json
format: 1
title: {en: One gateway or two?, ru: Одни врата или двое?}
game: game.yaml
rank: [min time]
goals:
  probes: {reach: miners >= 10}
  gates: {reach: gateway >= 2}
  army: {reach: zealot >= 8}
hypotheses:
  probes: {en: Ten probes go before the first gateway, ru: Десять зондов раньше первых врат}
  two_gates: {en: A second gateway brings eight zealots sooner, ru: Со вторыми вратами восемь зилотов будут раньше}
stages:
  - {when: probes, goals: [probes]}
  - {when: two_gates, goals: [gates]}
  - {goals: [army]}
