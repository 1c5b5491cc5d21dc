# A bakery. Its figures are illustrative.
format: 1
title: {en: Bakery, ru: Пекарня}

clock: {period: 1h, ticks_per_period: 60}

start: {coins: 20, flour: 0, bread: 0, mills: 1, ovens: 1, free_ovens: 1}

production:
  flour: {rate: 12 * mills, cap: 30}

define:
  oven_price: 30 * 1.5 ^ count(build_oven)

actions:
  bake: {cost: {flour: 4}, uses: {free_ovens: 1}, delay: 0.5, gain: {bread: 5}}
  sell: {cost: {bread: 5}, gain: {coins: 10}}
  build_oven: {cost: {coins: oven_price}, delay: 1, gain: {ovens: 1, free_ovens: 1}}
  build_mill: {cost: {coins: 100}, delay: 2, gain: {mills: 1}}
