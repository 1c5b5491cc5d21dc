# Bombs that also destroy buildings. The figures are illustrative.
format: 1
title: {en: Colony losing buildings to bombs, ru: Колония теряет здания от бомб}
extends: bombing.yaml

# A building's store is lost with it. The colony cannot rebuild the first three kinds,
# so the last of each is spared, and a second mine has to be given with --set mines=2.
events:
  mine_lost:
    mean_time: 40
    requires: mines > 1
    set: {mines: mines - 1, mine_stock: 'min(mine_stock, 100 * (mines - 1))'}
  power_plant_lost:
    mean_time: 15
    requires: power_plants > 1
    set: {power_plants: power_plants - 1, power_stock: 'min(power_stock, 100 * (power_plants - 1))'}
  factory_lost:
    mean_time: 15
    requires: factories > 1
    set: {factories: factories - 1, factory_stock: 'min(factory_stock, 100 * (factories - 1))'}
  fuel_plant_lost:
    mean_time: 15
    requires: fuel_plants > 0
    set: {fuel_plants: fuel_plants - 1, fuel_stock: 'min(fuel_stock, 100 * (fuel_plants - 1))'}

labels:
  bombing: {en: bombing, ru: бомбёжка}
  mine_hit: {en: mine_hit, ru: попадание в шахту}
  mine_lost: {en: mine_lost, ru: разрушена шахта}
  power_plant_lost: {en: power_plant_lost, ru: разрушена электростанция}
  factory_lost: {en: factory_lost, ru: разрушен завод}
  fuel_plant_lost: {en: fuel_plant_lost, ru: разрушен завод топлива}
