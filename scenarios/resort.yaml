# The tutorial's game. Its figures are illustrative.
title: {en: Resort, ru: Курорт}
clock: {period: 1s, ticks_per_period: 1}

tables:
  shops: |
    name,  price, income, build
    Stall, 10,    1,      0:00:05
    Cafe,  150,   8,      0:00:20
    Hotel, 2000,  90,     0:01:00

start: {coins: 10, builders: 1}
production:
  coins: {rate: "sum(s in shops, s.income * s)"}

each:
  s in shops:
    start: {$s: 0}
    actions:
      $s:
        cost: {coins: s.price * 1.5 ^ count(s)}
        uses: {builders: 1}
        delay: s.build
        gain: {$s: 1}
