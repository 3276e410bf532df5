title: The Harrow Marches
seed: harrow
map: { columns: 6, rows: 5 }
