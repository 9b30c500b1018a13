package calendar

import "testing"

func TestFoundrysSecretBlocksAreTakenOutOfTheText(t *testing.T) {
	open, secret := splitSecrets(`<p>All are welcome.</p><section class="secret" id="a"><section>The duke</section> dies.</section>` +
		`<section class="secret revealed">Free ale.</section><p class='note SECRET'>Unclosed`)
	if open != "All are welcome.\n\nFree ale." || secret != "The duke dies.\n\nUnclosed" {
		t.Errorf("got %q and %q", open, secret)
	}
}
