"""Each lesson's reference solution. Its docstring is the lesson.

The learner's starter is the same file, without what stands between `# solution` and `# end`.
"""
