# yaml-language-server: $schema=study.schema.json
format: 1
title: {en: Are cursors worth buying early?, ru: Стоит ли рано покупать курсоры?}
game: game.yaml
rank: [min time]
goals:
  clicking: {reach: cursor >= 10 and cursor_up >= 3}
  grandmas: {reach: grandma >= 10 and grandma_up >= 2}
  million: {reach: produced_cookies >= 1e6, using: [grandma, farm, mine, grandma_up, farm_up, mine_up]}
hypotheses:
  cursors: {en: Cursors and their upgrades go first, ru: Сначала курсоры и их улучшения}
  grandmas: {en: Ten grandmas go before farms, ru: Десять бабушек раньше ферм}
stages:
  - {when: cursors, goals: [clicking]}
  - {when: grandmas, goals: [grandmas]}
  - {goals: [million]}
