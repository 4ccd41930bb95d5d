# Gear fits any game, so every item pack has all of it.
gear:
  Rope: { icon: rope, description: Fifteen metres of tarred hemp. It holds two people if neither argues. }
  Torch: { icon: torch, quantity: 3, description: Burns for about an hour and keeps most animals at a distance. }
  Rations: { icon: bread, quantity: 3, description: A day's hard bread and harder cheese. }
  Healer's Kit: { icon: flask, description: "Bandages, a curved needle and a bottle of something that stings." }
  Lockpicks: { icon: key, description: A roll of bent wires that is hard to explain to a guard. }
  Notebook: { icon: book, description: "Maps, debts and half-finished theories, in very small writing." }
