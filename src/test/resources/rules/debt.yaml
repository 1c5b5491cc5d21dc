# Upkeep of 5 outruns income for 10 turns; the debt must be repaid by a later income of 3.
clock: {period: 1d, ticks_per_period: 1}
start: {gold: 20}
production:
  gold: {rate: "if(time < 10, -5, 3)", debt: 100}
