self.kept = {{ kept|safe }};
importScripts("{{ script }}");
