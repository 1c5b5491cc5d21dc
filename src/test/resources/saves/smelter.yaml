# Illustrative. The saves beside this file were made under these rules: do not change them.
format: 1
clock: {period: 1s, ticks_per_period: 1}
start: {gold: 0}
network:
  mine: {cycle: 50, out: {ore: 100}}
  smelter: {cycle: 1, in: {ore: 1}, out: {bar: 1}, from: {ore: mine}}
  mint: {cycle: 4, in: {bar: 1}, out: {coin: 2.5}, from: {bar: smelter}, to: {coin: gold}}
