"""The real Open WebUI on loopback, with nothing but one OpenAI connection, and its chat page in a browser."""

import contextlib
import os
import subprocess
from pathlib import Path

import httpx
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.common import StaleElementReferenceException as Stale
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.parts import free_port, listens, process, wait_until

PROGRAM = os.environ.get("CRAIG_TEST_OPEN_WEBUI")
_PASSWORD = "A-password-4-tests"
_OFF = (
    "ENABLE_OLLAMA_API ENABLE_VERSION_UPDATE_CHECK ENABLE_COMMUNITY_SHARING ENABLE_OTEL ANONYMIZED_TELEMETRY "
    "ENABLE_PIP_INSTALL_FRONTMATTER_REQUIREMENTS RAG_EMBEDDING_MODEL_AUTO_UPDATE ENABLE_EVALUATION_ARENA_MODELS"
)
_SETTINGS = dict.fromkeys(_OFF.split(), "false") | {
    "OFFLINE_MODE": "true",
    "RAG_EMBEDDING_MODEL": "",
    "WEBUI_SECRET_KEY": "a secret for tests that is long enough",
    "DEFAULT_MODELS": "craig",
}


class Admin:
    """What an administrator sets up, through the routes that the admin pages use."""

    def __init__(self, client, api):
        self.client, self.api, self.url = client, api, str(client.base_url).rstrip("/")
        self.token = self.post("api/v1/auths/signup", **self._account("admin"))["token"]
        client.headers["Authorization"] = f"Bearer {self.token}"

    @staticmethod
    def _account(name):
        return {"name": name, "email": f"{name}@example.com", "password": _PASSWORD}

    def post(self, route, /, **body):
        reply = self.client.post(route, json=body)
        assert reply.is_success, reply.text
        return reply.json()

    def connect(self, key, headers):
        self.post(
            "openai/config/update",
            ENABLE_OPENAI_API=True,
            OPENAI_API_BASE_URLS=[self.api],
            OPENAI_API_KEYS=[key],
            OPENAI_API_CONFIGS={"0": {"headers": headers}},
        )

    def publish(self, model):
        everyone = {"principal_type": "user", "principal_id": "*", "permission": "read"}
        self.post("api/v1/models/create", id=model, name=model, meta={}, params={}, access_grants=[everyone])

    def add_user(self, name, *groups):
        """The user's token. Each group is a new one."""
        user = self.post("api/v1/auths/add", **self._account(name), role="user")
        for group in groups:
            made = self.post("api/v1/groups/create", name=group, description="")
            self.post(f"api/v1/groups/id/{made['id']}/users/add", user_ids=[user["id"]])
        return user["token"]

    def add_function(self, file, **valves):
        self.post("api/v1/functions/create", id=file.stem, name=file.stem, content=file.read_text("utf-8"), meta={})
        self.post(f"api/v1/functions/id/{file.stem}/valves/update", **valves)
        self.post(f"api/v1/functions/id/{file.stem}/toggle")


@contextlib.contextmanager
def open_webui(folder, api, key):
    """It inherits none of our environment, and writes only into `folder`."""
    places = {"HOME": folder, "DATA_DIR": folder / "data", "STATIC_DIR": folder / "static"}
    for place in places.values():
        place.mkdir(parents=True, exist_ok=True)
    environment = _SETTINGS | places | {"PATH": os.defpath, "OPENAI_API_BASE_URL": api, "OPENAI_API_KEY": key}
    command = [PROGRAM, "serve", "--host", "127.0.0.1", "--port", port := free_port()]
    with (
        Path(folder, "log").open("w") as log,
        process(command, cwd=folder, env=environment, stdout=log, stderr=subprocess.STDOUT) as running,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        wait_until(lambda: listens(port) or running.poll() is not None, 300)
        assert running.poll() is None, Path(folder, "log").read_text()
        yield Admin(client, api)


class Chat:
    """A new chat of the user who has this token."""

    def __init__(self, browser, url, token, **params):
        self.browser = browser
        settings = {"ui": {"showChangelog": False, "params": params}}
        headers = {"Authorization": f"Bearer {token}"}
        route = f"{url}/api/v1/users/user/settings/update"
        httpx.post(route, json=settings, headers=headers, timeout=60, trust_env=False).raise_for_status()
        browser.get(f"{url}/health")
        browser.execute_script(
            "sessionStorage.clear(); localStorage.clear(); localStorage.token = arguments[0]; "
            "localStorage.locale = 'en-US'",
            token,
        )
        browser.get(url)
        self.wait(lambda: self.find("#chat-input"))

    def wait(self, condition):
        passing = (Stale, IndexError, ElementClickInterceptedException, ElementNotInteractableException)
        return WebDriverWait(self.browser, 60, 0.1, passing).until(lambda _: condition())

    def find(self, selector):
        return self.browser.find_elements("css selector", selector)

    def click(self, selector, place=-1):
        self.wait(lambda: self.find(selector)[place].click() or True)

    def press(self, label):
        self.click(f'[aria-label="{label}"]')

    def choose(self, text):
        self.wait(lambda: self.browser.find_element("xpath", f"//button[normalize-space()='{text}']").click() or True)

    @property
    def answer(self):
        """The latest, as it stands on the page."""
        return self.browser.execute_script(
            "return [...document.querySelectorAll('#response-content-container')].at(-1)?.innerText.trim() ?? ''"
        )

    def send(self, question):
        before = len(self.find("#response-content-container"))
        self.find("#chat-input")[0].send_keys(question)
        self.click("#send-message-button")
        self.wait(lambda: len(self.find("#response-content-container")) > before)

    def finished(self):
        last = "[id^=message-]:has(#response-content-container)"
        self.wait(lambda: self.find(last)[-1].find_elements("css selector", "[aria-label=Regenerate]"))
        self.wait(lambda: not self.find("[aria-label=Stop]"))
        return self.answer

    def ask(self, question):
        self.send(question)
        return self.finished()

    @contextlib.contextmanager
    def source(self, place):
        """The dialog behind the chip at this place in the chat."""
        self.click('#response-content-container p button[aria-label^="View source"]', place)
        yield self.wait(lambda: (dialog := self.find(".modal")[-1]).text and dialog)
        self.press("Close citation modal")
        self.wait(lambda: not self.find(".modal"))

    def comment(self, text):
        self.wait(lambda: self.find('[aria-label="Additional feedback comments"]'))[0].send_keys(text)
        self.choose("Save")
