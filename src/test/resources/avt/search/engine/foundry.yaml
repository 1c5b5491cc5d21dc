# Illustrative: a chain of exchanges in large lots, a capped stock, and a rate that is a product.
format: 1
clock: {period: 1d, ticks_per_period: 1000000}
start: {ore: 0, ingots: 0, gears: 0, cash: 0, drills: 1, crews: 1, silos: 1}
production:
  ore: {rate: 1000000 * drills * crews, cap: 5000000 * silos}
actions:
  smelt: {cost: {ore: 3}, gain: {ingots: 1}}
  forge: {cost: {ingots: 5}, gain: {gears: 2}}
  sell: {cost: {gears: 1}, gain: {cash: 7}}
  drill: {cost: {cash: 1000000 * 2^count(drill)}, delay: 0.5, gain: {drills: 1}}
  crew: {cost: {gears: 200000 * 2^count(crew)}, gain: {crews: 1}}
  silo: {cost: {ingots: 500000 * silos}, gain: {silos: 1}}
