# yaml-language-server: $schema=game.schema.json
# Cookie Clicker's first 8 buildings, their doubling upgrades, the finger and mouse upgrades, and a steady
# click rate. Figures: main.js in github.com/ozh/cookieclicker (b5fcd6b).
# Left out: golden cookies, milk, flavoured cookies, grandma synergies and selling. Try:
#   avt optimize game.yaml --until 'produced(cookies) >= 1e6'
#   avt optimize game.yaml --until 'produced(cookies) >= 1e9' --set clicks=2 --check-in 5m
format: 1
title: {en: Cookie Clicker, ru: Cookie Clicker}
clock: {period: 1s, ticks_per_period: 1}
tables:
  buildings: |
    name,    cost,      cps,   ru
    Grandma, 100,       1,     Бабушка
    Farm,    1100,      8,     Ферма
    Mine,    12000,     47,    Шахта
    Factory, 130000,    260,   Фабрика
    Bank,    1400000,   1400,  Банк
    Temple,  20000000,  7800,  Храм
    Tower,   330000000, 44000, Башня мага
  tiers: [[level, need, factor], [1, 1, 10], [2, 5, 50], [3, 25, 500], [4, 50, 50000]]
  cursor_tiers: [[level, need, cost], [1, 1, 100], [2, 1, 500], [3, 10, 10000]]
  fingers: [[level, need, cost, cps], [1, 25, 1e5, 0.1], [2, 50, 1e7, 0.5], [3, 100, 1e8, 5]]
  mice: [[level, need, cost], [1, 1e3, 5e4], [2, 1e5, 5e6]]
start: {cookies: 0, handmade: 0, cursor: 0}
define:
  clicks: 8
  baked: produced(cookies)
  extra: fingers.cps * sum(b in buildings, b)
  cps: cursor * (0.1 * 2 ^ cursor_up + extra) + sum(b in buildings, b.cps * b * 2 ^ $b_up)
  by_hand: clicks * (2 ^ cursor_up + extra + 0.01 * mice * cps)
production:
  cookies: {rate: cps + by_hand}
  handmade: {rate: by_hand}
actions:
  cursor: {cost: {cookies: 15 * 1.15 ^ cursor}, gain: {cursor: 1}}
levels:
  cursor_up: {table: cursor_tiers, requires: cursor >= level.need, cost: {cookies: level.cost}}
  fingers: {table: fingers, requires: cursor >= level.need, cost: {cookies: level.cost}}
  mice: {table: mice, requires: handmade >= level.need, cost: {cookies: level.cost}}
each:
  b in buildings:
    start: {$b: 0}
    actions:
      $b: {cost: {cookies: b.cost * 1.15 ^ b}, gain: {$b: 1}}
    levels:
      $b_up: {table: tiers, requires: b >= level.need, cost: {cookies: b.cost * level.factor}}
    labels: {$b: {en: b.name, ru: b.ru}, $b_up: {en: $b.name upgrade, ru: "Улучшение: $b.ru"}}
labels:
  cookies: {en: cookies, ru: печенье}
  cursor: {en: Cursor, ru: Курсор}
  cursor_up: {en: Cursor upgrade, ru: "Улучшение: Курсор"}
  fingers: {en: Fingers upgrade, ru: "Улучшение: пальцы"}
  mice: {en: Mouse upgrade, ru: "Улучшение: мышь"}
