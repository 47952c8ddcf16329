def test_titles_are_given_for_the_keys_that_this_release_knows(player):
    keys = ["daily", "custom-5x6-1+hex+wrap+no-guess", "expert", "expert+unheard-of"]
    assert player.client.get("/titles", query_string={"category": keys}).json == {
        "daily": "Daily",
        "custom-5x6-1+hex+wrap+no-guess": "5 × 6 with 1 mine, no guessing, hex, wrap-around",
        "expert": "Expert",
    }
