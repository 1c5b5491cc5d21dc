# Illustrative. With one to six mines, each bought as soon as it can be, the tower stands at second
# 30, 25, 24, 23, 23 and 24.
#   avt optimize tower.yaml --until 'towers >= 1'
title: Tower
clock: {period: 1s, ticks_per_period: 1}
define: {price: 10}
start: {gold: 10, mines: 0, towers: 0}
production:
  gold: {rate: 1 + mines}
actions:
  mine: {cost: {gold: price}, gain: {mines: 1}}
  tower: {cost: {gold: 60}, requires: mines >= 1, gain: {towers: 1}}
