budget_dep = declare_dependency(
  link_with: static_library('test-budget', 'budget.c', dependencies: test_support),
  dependencies: test_support,
)
