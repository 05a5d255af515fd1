"""The app's own screens in another language, which it has with no network too."""

from playwright.sync_api import expect

from support.screens import assert_fits


def test_a_language_never_used_is_there_with_no_network(newcomer, own_site):
    newcomer.install()
    own_site.withheld = lambda _: True
    newcomer.press("Language", "Español")
    expect(newcomer("html[lang=es] .boxes")).to_contain_text("Guerra de Vocales")
    newcomer.page.reload()
    expect(newcomer(".app-offline")).to_have_text("Ya se puede jugar sin internet")
    newcomer.press("Jugar a Guerra de Vocales")
    expect(newcomer(".felt")).to_be_visible()
    newcomer.press("Menú")
    expect(newcomer(".chips")).to_contain_text("Baraja: Alfabeto")
    newcomer.page.goto("/device")
    expect(newcomer.button("Guardar una copia")).to_be_visible()
    assert_fits(newcomer)
