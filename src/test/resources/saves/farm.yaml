clock: {period: 1h, ticks_per_period: 3}
labels: {barn: {en: Big barn, ru: Амбар}}
start: {wood: 0, stone: 0, saws: 1, barns: 0, crew: 0}
define: {pace: 2.5}
production:
  wood: {rate: pace * saws, cap: 20}
actions:
  build_saw: {cost: {wood: 5}, uses: {crew: 1}, delay: 1.5, gain: {saws: 1}, limit: 3}
  quarry: {cost: {wood: 2}, gain: {stone: 1}}
  barn: {cost: {stone: 2}, requires: time >= 6, gain: {barns: 1}}
under_way:
  - {action: build_saw, left: 3h}
