# A funfair with illustrative figures, for docs/design.md.
format: 1
title: Funfair
clock: {period: 1s, ticks_per_period: 1}
tables:
  rides: fair.csv
start: {cash: 0}
production:
  cash: {rate: "1 + sum(r in rides, r.income * r)"}
each:
  r in rides:
    start: {$r: 0}
    actions:
      buy_$r: {cost: {cash: r.cost * r.growth ^ r}, gain: {$r: 1}}
