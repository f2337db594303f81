"""Teams and stories as Python programs give them, turned into what a request holds."""

import os
import re
from collections.abc import Mapping

# A paste has several lines, a packed team has bars, and JSON has braces.
TEAM_TEXT = re.compile(r"[\n|{]|^\s*trainer:", re.IGNORECASE)


def is_path(source):
    return isinstance(source, os.PathLike) or (isinstance(source, str) and not TEAM_TEXT.search(source))


def is_members(source):
    return isinstance(source, (list, tuple)) and any(isinstance(each, Mapping) for each in source)


class Sources:
    """The server reads any files, and `args` gathers the options that name them."""

    def __init__(self):
        self.args = []

    def team(self, source):
        if not is_path(source):
            return source
        path = os.path.abspath(os.path.expanduser(source))
        self.args.append(f"--team={path}")
        return f"file:{path}"

    def pool(self, source):
        if source is None:
            return None
        if isinstance(source, (list, tuple)) and not is_members(source):
            return [team for each in source for team in self.pool(each)]
        return [self.team(source)]

    def stories(self, story):
        stories = [story] if isinstance(story, Mapping) else story
        if not all(isinstance(each, Mapping) for each in stories):
            raise TypeError('story must be a dict such as {"party": "team.txt", "trainer": "Whitney"}, or a list.')
        return [{key: self.team(value) if key == "party" else value for key, value in each.items()} for each in stories]
