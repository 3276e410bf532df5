# Treasure types: A-O are hoards, P-T are carried by each creature, U and V by a group.
treasure:
  A:
    - { item: cp, percent: 25, amount: 1d6x1000 }
    - { item: sp, percent: 30, amount: 1d6x1000 }
    - { item: ep, percent: 20, amount: 1d4x1000 }
    - { item: gp, percent: 35, amount: 2d6x1000 }
    - { item: pp, percent: 25, amount: 1d2x1000 }
    - { item: gems, percent: 50, amount: 6d6 }
    - { item: jewellery, percent: 50, amount: 6d6 }
    - { item: magic, percent: 30, items: [{ amount: 3, of: [any] }] }
  B:
    - { item: cp, percent: 50, amount: 1d8x1000 }
    - { item: sp, percent: 25, amount: 1d6x1000 }
    - { item: ep, percent: 25, amount: 1d4x1000 }
    - { item: gp, percent: 25, amount: 1d3x1000 }
    - { item: gems, percent: 25, amount: 1d6 }
    - { item: jewellery, percent: 25, amount: 1d6 }
    - { item: magic, percent: 10, items: [{ amount: 1, of: [sword, armour, weapon] }] }
  C:
    - { item: cp, percent: 20, amount: 1d12x1000 }
    - { item: sp, percent: 30, amount: 1d4x1000 }
    - { item: ep, percent: 10, amount: 1d4x1000 }
    - { item: gems, percent: 25, amount: 1d4 }
    - { item: jewellery, percent: 25, amount: 1d4 }
    - { item: magic, percent: 10, items: [{ amount: 2, of: [any] }] }
  D:
    - { item: cp, percent: 10, amount: 1d8x1000 }
    - { item: sp, percent: 15, amount: 1d12x1000 }
    - { item: gp, percent: 60, amount: 1d6x1000 }
    - { item: gems, percent: 30, amount: 1d8 }
    - { item: jewellery, percent: 30, amount: 1d8 }
    - { item: magic, percent: 15, items: [{ amount: 2, of: [any] }, { amount: 1, of: [potion] }] }
  E:
    - { item: cp, percent: 5, amount: 1d10x1000 }
    - { item: sp, percent: 30, amount: 1d12x1000 }
    - { item: ep, percent: 25, amount: 1d4x1000 }
    - { item: gp, percent: 25, amount: 1d8x1000 }
    - { item: gems, percent: 10, amount: 1d10 }
    - { item: jewellery, percent: 10, amount: 1d10 }
    - { item: magic, percent: 25, items: [{ amount: 3, of: [any] }, { amount: 1, of: [scroll] }] }
  F:
    - { item: sp, percent: 10, amount: 2d10x1000 }
    - { item: ep, percent: 20, amount: 1d8x1000 }
    - { item: gp, percent: 45, amount: 1d12x1000 }
    - { item: pp, percent: 30, amount: 1d3x1000 }
    - { item: gems, percent: 20, amount: 2d12 }
    - { item: jewellery, percent: 10, amount: 1d12 }
    - { item: magic, percent: 30, items: [{ amount: 3, of: [armour, potion, scroll, ring, wand, misc] }, { amount: 1, of: [potion] }, { amount: 1, of: [scroll] }] }
  G:
    - { item: gp, percent: 50, amount: 1d4x10000 }
    - { item: pp, percent: 50, amount: 1d6x1000 }
    - { item: gems, percent: 25, amount: 3d6 }
    - { item: jewellery, percent: 25, amount: 1d10 }
    - { item: magic, percent: 35, items: [{ amount: 4, of: [any] }, { amount: 1, of: [scroll] }] }
  H:
    - { item: cp, percent: 25, amount: 3d8x1000 }
    - { item: sp, percent: 50, amount: 1d100x1000 }
    - { item: ep, percent: 50, amount: 1d4x10000 }
    - { item: gp, percent: 50, amount: 1d6x10000 }
    - { item: pp, percent: 25, amount: 5d4x1000 }
    - { item: gems, percent: 50, amount: 1d100 }
    - { item: jewellery, percent: 50, amount: 1d4x10 }
    - { item: magic, percent: 15, items: [{ amount: 4, of: [any] }, { amount: 1, of: [potion] }, { amount: 1, of: [scroll] }] }
  I:
    - { item: pp, percent: 30, amount: 1d8x1000 }
    - { item: gems, percent: 50, amount: 2d6 }
    - { item: jewellery, percent: 50, amount: 2d6 }
    - { item: magic, percent: 15, items: [{ amount: 1, of: [any] }] }
  J:
    - { item: cp, percent: 25, amount: 1d4x1000 }
    - { item: sp, percent: 10, amount: 1d3x1000 }
  K:
    - { item: sp, percent: 30, amount: 1d6x1000 }
    - { item: ep, percent: 10, amount: 1d2x1000 }
  L:
    - { item: gems, percent: 50, amount: 1d4 }
  M:
    - { item: gp, percent: 40, amount: 2d4x1000 }
    - { item: pp, percent: 50, amount: 5d6x1000 }
    - { item: gems, percent: 55, amount: 5d4 }
    - { item: jewellery, percent: 45, amount: 2d6 }
  N:
    - { item: magic, percent: 40, items: [{ amount: 2d4, of: [potion] }] }
  O:
    - { item: magic, percent: 50, items: [{ amount: 1d4, of: [scroll] }] }
  P:
    - { item: cp, percent: 100, amount: 3d8 }
  Q:
    - { item: sp, percent: 100, amount: 3d6 }
  R:
    - { item: ep, percent: 100, amount: 2d6 }
  S:
    - { item: gp, percent: 100, amount: 2d4 }
  T:
    - { item: pp, percent: 100, amount: 1d6 }
  U:
    - { item: cp, percent: 10, amount: 1d100 }
    - { item: sp, percent: 10, amount: 1d100 }
    - { item: gp, percent: 5, amount: 1d100 }
    - { item: gems, percent: 5, amount: 1d4 }
    - { item: jewellery, percent: 5, amount: 1d4 }
    - { item: magic, percent: 2, items: [{ amount: 1, of: [any] }] }
  V:
    - { item: sp, percent: 10, amount: 1d100 }
    - { item: ep, percent: 5, amount: 1d100 }
    - { item: gp, percent: 10, amount: 1d100 }
    - { item: pp, percent: 5, amount: 1d100 }
    - { item: gems, percent: 10, amount: 1d4 }
    - { item: jewellery, percent: 10, amount: 1d4 }
    - { item: magic, percent: 5, items: [{ amount: 1, of: [any] }] }
