{% include folder ~ "/solution.cpp" %}
