"""The vocabulary that every part shares: errors, limits, budgets, spelling, filters, chance."""
