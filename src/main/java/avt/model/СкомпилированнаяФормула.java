package avt.model;

import avt.formula.Формула;

/** A formula in both forms: exact for the simulator, and a term for the fast world. */
public record СкомпилированнаяФормула(Формула формула, Терм терм) {}
