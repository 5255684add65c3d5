"""Saying what takes time, for whoever shows progress."""

import logging

announce = logging.getLogger("haystack_integrations.components.craig.activity").debug
