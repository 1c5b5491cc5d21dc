# yaml-language-server: $schema=game.schema.json
# AdVenture Capitalist, Earth: 10 businesses, their speed doublings, the first 11 cash upgrades, and angels.
# Prices, cycles, profits and doublings agree with AdVentureCalculator's BusinessController.cs on GitHub.
# The upgrade prices, the all-business doubling and the angels are unchecked.
# Left out: managers, newspaper bonuses and cents. Every business pays smoothly. Try:
#   avt optimize game.yaml --until 'produced(cash) >= 1e12'
#   avt optimize game.yaml --until 'produced(cash) >= 1e15' --time-limit 1m
format: 1
title: {en: AdVenture Capitalist, ru: AdVenture Capitalist}
clock: {period: 1s, ticks_per_period: 1}
tables:
  businesses: |
    name,   start, cost,        growth, profit,      cycle, upgrade, en,             ru
    lemon,  1,     4 / 1.07,    1.07,   1,           0.6,   2.5e5,   Lemonade stand, Лимонад
    news,   0,     60,          1.15,   60,          3,     5e5,     Newspaper,      Газеты
    wash,   0,     720,         1.14,   540,         6,     1e6,     Car wash,       Автомойка
    pizza,  0,     8640,        1.13,   4320,        12,    5e6,     Pizza delivery, Пицца
    donut,  0,     103680,      1.12,   51840,       24,    1e7,     Donut shop,     Пончики
    shrimp, 0,     1244160,     1.11,   622080,      96,    2.5e7,   Shrimp boat,    Креветки
    hockey, 0,     14929920,    1.1,    7464960,     384,   5e8,     Hockey team,    Хоккейная команда
    movie,  0,     179159040,   1.09,   89579520,    1536,  1e10,    Movie studio,   Киностудия
    bank,   0,     2149908480,  1.08,   1074954240,  6144,  5e10,    Bank,           Банк
    oil,    0,     25798901760, 1.07,   29668737024, 36864, 2.5e11,  Oil company,    Нефтяная компания
start: {cash: 0, angels: 0}
define:
  speed(n): 2 ^ sum(step in [25, 50, 100, 200, 300, 400], n >= step)
  bonus: (1 + 0.02 * angels) * 3 ^ all_up * speed(min(b in businesses, b))
  due: root(22500 * produced(cash) / 1e15, 2)
production:
  cash:
    rate: bonus * sum(b in businesses, b * b.profit / b.cycle * speed(b) * 3 ^ $b_up)
levels:
  all_up: {max: 1, cost: {cash: 1e12}}
actions:
  sell_out: {requires: due > angels, set: {angels: due}, reset: {except: []}}
each:
  b in businesses:
    start: {$b: b.start}
    actions:
      $b: {cost: {cash: b.cost * b.growth ^ b}, gain: {$b: 1}}
    levels:
      $b_up: {max: 1, cost: {cash: b.upgrade}}
    labels: {$b: {en: b.en, ru: b.ru}, $b_up: {en: $b.en x3, ru: $b.ru x3}}
labels: {cash: {en: cash, ru: деньги}, angels: {en: angels, ru: ангелы}}
