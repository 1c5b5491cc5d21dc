# A base with two builders, capped storage, and a hall whose level gates every other building.
# Gold buys what makes and stores elixir, and the other way round. The figures are illustrative.
format: 1
title: Stronghold
clock: {period: 1h, ticks_per_period: 60}
start:
  {gold: 750, elixir: 750, builders: 2, hall: 1, north_mine: 1, south_mine: 0, east_pump: 1, west_pump: 0,
   vault: 0, tank: 0, cannon: 0, tower: 0, barracks: 0, camp: 0, walls: 0, troops: 0, drill: 1}
define:
  output: [0, 200, 400, 600, 800, 1000, 1300, 1600, 1900, 2200, 2500]
  room: [1000, 2500, 4000, 7000, 13000, 26000, 50000, 100000, 200000, 400000, 800000]
  hall_price: [0, 1000, 4000, 25000, 90000, 300000]
  hall_hours: [0, 0.5, 3, 12, 24, 48]
  price(base, level): floor(base * 1.9^level)
  hours(minutes, level): ceil(minutes * 1.8^level) / 60
  strength: 10 * cannon^2 + 14 * tower^2 + 5 * walls + 12 * troops * barracks
production:
  gold: {rate: output(north_mine) + output(south_mine), cap: room(vault)}
  elixir: {rate: output(east_pump) + output(west_pump), cap: room(tank)}
actions:
  up_hall:
    limit: 4
    requires: pending(hall) == 0 and barracks >= hall and cannon >= hall
    cost: {gold: hall_price(hall)}
    uses: {builders: 1}
    delay: hall_hours(hall)
    gain: {hall: 1}
  up_north_mine:
    requires: pending(north_mine) == 0 and north_mine < 2 * hall
    cost: {elixir: "price(150, north_mine)"}
    uses: {builders: 1}
    delay: hours(8, north_mine)
    gain: {north_mine: 1}
  up_south_mine:
    requires: pending(south_mine) == 0 and south_mine < 2 * hall and hall >= 2
    cost: {elixir: "price(150, south_mine)"}
    uses: {builders: 1}
    delay: hours(8, south_mine)
    gain: {south_mine: 1}
  up_east_pump:
    requires: pending(east_pump) == 0 and east_pump < 2 * hall
    cost: {gold: "price(150, east_pump)"}
    uses: {builders: 1}
    delay: hours(8, east_pump)
    gain: {east_pump: 1}
  up_west_pump:
    requires: pending(west_pump) == 0 and west_pump < 2 * hall and hall >= 2
    cost: {gold: "price(150, west_pump)"}
    uses: {builders: 1}
    delay: hours(8, west_pump)
    gain: {west_pump: 1}
  up_vault:
    requires: pending(vault) == 0 and vault < 2 * hall
    cost: {elixir: "price(300, vault)"}
    uses: {builders: 1}
    delay: hours(15, vault)
    gain: {vault: 1}
  up_tank:
    requires: pending(tank) == 0 and tank < 2 * hall
    cost: {gold: "price(300, tank)"}
    uses: {builders: 1}
    delay: hours(15, tank)
    gain: {tank: 1}
  up_cannon:
    requires: pending(cannon) == 0 and cannon < 2 * hall
    cost: {gold: "price(250, cannon)"}
    uses: {builders: 1}
    delay: hours(15, cannon)
    gain: {cannon: 1}
  up_tower:
    requires: pending(tower) == 0 and tower < 2 * hall - 2
    cost: {gold: "price(800, tower)"}
    uses: {builders: 1}
    delay: hours(30, tower)
    gain: {tower: 1}
  up_barracks:
    requires: pending(barracks) == 0 and barracks <= hall
    cost: {elixir: "price(200, 2 * barracks)"}
    uses: {builders: 1}
    delay: hours(10, 2 * barracks)
    gain: {barracks: 1}
  up_camp:
    requires: pending(camp) == 0 and camp < hall
    cost: {elixir: "price(250, 2 * camp)"}
    uses: {builders: 1}
    delay: hours(20, 2 * camp)
    gain: {camp: 1}
  # A wall takes no time, but a builder must be free.
  wall:
    requires: builders >= 1 and walls < 10 * (hall - 1)
    cost: {gold: 200 + 100 * walls}
    gain: {walls: 1}
  train:
    requires: barracks >= 1 and count(train) < 5 * camp
    cost: {elixir: 400 * barracks}
    uses: {drill: 1}
    delay: 0.5
    gain: {troops: 1}
