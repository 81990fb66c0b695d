"""None of these is an Exception, so the firmware's fault handling cannot swallow them."""


class Violation(BaseException):
    """The firmware did something that the real chip would punish by a hang, a noise or a drain."""


class Halt(BaseException):
    """The chip stopped running this start's code: a reset, a power cut or deep sleep."""
