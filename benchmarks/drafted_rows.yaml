good: []
