StartInStory()
